package upstream

import (
	"bytes"
	"sync"
)

const maxLastWords = 16 << 10

// lastWords keeps what a provider prints to stderr beside its log: the start of a panic, or else the latest lines.
type lastWords struct {
	mutex    sync.Mutex
	text     []byte
	panicked bool
}

// Write gets one line, or one line's end, at a time.
func (w *lastWords) Write(line []byte) (int, error) {
	w.mutex.Lock()
	defer w.mutex.Unlock()
	if !w.panicked && (bytes.HasPrefix(line, []byte("panic: ")) || bytes.HasPrefix(line, []byte("fatal error: "))) {
		w.text, w.panicked = nil, true
	}
	switch {
	case w.panicked:
		w.text = append(w.text, line[:min(len(line), maxLastWords-len(w.text))]...)
	case !bytes.HasPrefix(line, []byte("{")) && !bytes.Equal(line, []byte("\n")):
		w.text = append(append(w.text, line...), '\n')
		w.text = w.text[max(0, len(w.text)-maxLastWords):]
	}
	return len(line), nil
}

// String is empty, or starts on a new line.
func (w *lastWords) String() string {
	w.mutex.Lock()
	defer w.mutex.Unlock()
	if len(w.text) == 0 {
		return ""
	}
	return "\n" + string(bytes.TrimSpace(w.text))
}
