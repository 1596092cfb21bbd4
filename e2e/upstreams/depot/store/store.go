// Package store is the infrastructure that the depot provider manages: a folder, and a log of the calls made to it.
package store

import (
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
)

// Serial is the smallest whole number that a float64 cannot hold.
const Serial = 1<<53 + 1

// Object holds each value as JSON text, so that whoever reads the file does not round a number.
type Object map[string]string

// Client is what the provider's config makes.
type Client struct{ Region string }

// ErrHalfWay is the failure of a creation that leaves its object behind.
var ErrHalfWay = errors.New("the object exists, but did not become ready")

// NameRule is what the validator of a shelf's name asks for.
var NameRule = regexp.MustCompile(`^[a-z][a-z0-9_]{0,19}$`)

// IsOldRelease makes the provider act as its release before the state upgrade.
func IsOldRelease() bool { return os.Getenv("DEPOT_RELEASE") == "old" }

// FailsHalfWay reports whether the object's creation is to fail.
func FailsHalfWay(object Object) bool { return object["note"] == `"fail half way"` }

func path(name ...string) string {
	return filepath.Join(os.Getenv("DEPOT_FOLDER"), filepath.Join(name...))
}

// Log records a call, with what the provider knew from its state.
func (c Client) Log(verb, key, known string) {
	file, err := os.OpenFile(path("calls"), os.O_APPEND|os.O_CREATE|os.O_WRONLY, 0o600)
	if err != nil {
		panic(err)
	}
	defer file.Close()
	_ = json.NewEncoder(file).Encode(map[string]string{"verb": verb, "key": key, "region": c.Region, "known": known})
}

// Create fails when the key is taken.
func (c Client) Create(key string, object Object) error {
	c.Log("create", key, "")
	if _, err := os.Stat(path("objects", key)); err == nil {
		return fmt.Errorf("%s already exists", key)
	}
	return write(key, object)
}

// Read returns nil when there is no such object.
func (c Client) Read(key string) (object Object) {
	c.Log("read", key, "")
	if text, err := os.ReadFile(path("objects", key)); err == nil {
		_ = json.Unmarshal(text, &object)
	}
	return object
}

func (c Client) Update(key, known string, object Object) error {
	c.Log("update", key, known)
	return write(key, object)
}

func (c Client) Delete(key, known string) error {
	c.Log("delete", key, known)
	return os.Remove(path("objects", key))
}

func write(key string, object Object) error {
	text, _ := json.Marshal(object)
	return os.WriteFile(path("objects", key), text, 0o600)
}
