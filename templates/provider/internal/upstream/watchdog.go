package upstream

import (
	"io"
	"os"
	"os/exec"
	"os/signal"
	"strconv"
	"syscall"
)

// A provider does not notice when the program that started it is killed. So a second copy of this program waits
// for that, by reading a pipe that the system then closes, and ends the provider.
const watchedVariable = "PULUMI_WATCHED_UPSTREAM"

// lifelines are the pipes' ends, which must stay open for as long as this program runs.
var lifelines []io.Closer

func init() {
	pid, err := strconv.Atoi(os.Getenv(watchedVariable))
	if err != nil {
		return
	}
	signal.Ignore(os.Interrupt, syscall.SIGTERM)
	if provider, err := os.FindProcess(pid); err == nil {
		_, _ = io.Copy(io.Discard, os.Stdin)
		_ = provider.Kill()
	}
	os.Exit(0)
}

func watchOver(provider *os.Process) error {
	self, err := os.Executable()
	if err != nil {
		return err
	}
	watchdog := exec.Command(self)
	watchdog.Env = append(os.Environ(), watchedVariable+"="+strconv.Itoa(provider.Pid))
	lifeline, err := watchdog.StdinPipe()
	if err != nil {
		return err
	}
	lifelines = append(lifelines, lifeline)
	return watchdog.Start()
}
