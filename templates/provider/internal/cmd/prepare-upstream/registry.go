package main

import (
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"os"
	"strings"
	"time"
)

const maxAnswerBytes = 32 << 20

// A registry is one provider's place in a registry that speaks Terraform's provider registry protocol.
type registry struct {
	host     string
	provider *url.URL
}

type release struct {
	URL    string `json:"download_url"`
	SHA256 string `json:"shasum"`
}

// findRegistry takes HOST/NAMESPACE/TYPE, which may start with http:// in place of the usual HTTPS.
func findRegistry(address string) (registry, error) {
	if !strings.HasPrefix(address, "http://") {
		address = "https://" + address
	}
	parsed, err := url.Parse(address)
	if err != nil {
		return registry{}, err
	}
	r := registry{host: parsed.Host}
	discovery := parsed.ResolveReference(&url.URL{Path: "/.well-known/terraform.json"})
	var services struct {
		Providers string `json:"providers.v1"`
	}
	if err := r.getJSON(discovery, &services); err != nil {
		return r, err
	}
	base, err := discovery.Parse(services.Providers)
	if err != nil || services.Providers == "" {
		return r, fmt.Errorf("%s is not a registry of providers", r.host)
	}
	r.provider = base.JoinPath(parsed.Path)
	return r, nil
}

// release asks every time, because the address that a private registry gives may expire.
func (r registry) release(version, platform string) (found release, err error) {
	goos, goarch, _ := strings.Cut(platform, "_")
	page := r.provider.JoinPath(version, "download", goos, goarch)
	if err := r.getJSON(page, &found); err != nil {
		return found, err
	}
	download, err := page.Parse(found.URL)
	if err != nil {
		return found, err
	}
	found.URL = download.String()
	return found, nil
}

func (r registry) getJSON(address *url.URL, answer any) error {
	body, err := r.get(address.String())
	if err != nil {
		return err
	}
	defer func() { _ = body.Close() }()
	if err := json.NewDecoder(io.LimitReader(body, maxAnswerBytes)).Decode(answer); err != nil {
		return fmt.Errorf("%s: %w", address, err)
	}
	return nil
}

func (r registry) get(address string) (io.ReadCloser, error) {
	request, err := http.NewRequest(http.MethodGet, address, nil)
	if err != nil {
		return nil, err
	}
	// Terraform's variable for a private registry. The token goes to that host alone.
	variable := "TF_TOKEN_" + strings.NewReplacer(".", "_", "-", "__").Replace(request.URL.Hostname())
	if token := os.Getenv(variable); token != "" && request.URL.Host == r.host {
		request.Header.Set("Authorization", "Bearer "+token)
	}
	transport := &http.Transport{Proxy: http.ProxyFromEnvironment, ResponseHeaderTimeout: 30 * time.Second}
	response, err := (&http.Client{Transport: transport, Timeout: time.Hour}).Do(request)
	if err != nil {
		return nil, err
	}
	if response.StatusCode == http.StatusOK {
		return response.Body, nil
	}
	_ = response.Body.Close()
	err = fmt.Errorf("%s%s answered %s", request.URL.Host, request.URL.Path, response.Status)
	if response.StatusCode == http.StatusUnauthorized {
		err = fmt.Errorf("%w; put a token in %s", err, variable)
	}
	return nil, err
}
