// Command registry prints, as JSON, the platforms of each version of a provider in a registry, or with a version and
// platforms their checksums.
//
// It is compiled beside registry.go of the generated prepare-upstream, which has the protocol.
package main

import (
	"encoding/json"
	"log"
	"os"
)

func main() {
	log.SetFlags(0)
	answer, err := ask(os.Args[1], os.Args[2:])
	if err == nil {
		err = json.NewEncoder(os.Stdout).Encode(answer)
	}
	if err != nil {
		log.Fatal("error: ", err)
	}
}

func ask(address string, args []string) (any, error) {
	r, err := findRegistry(address)
	if err != nil {
		return nil, err
	}
	if len(args) == 0 {
		return platformsByVersion(r)
	}
	checksums := map[string]string{}
	for _, platform := range args[1:] {
		found, err := r.release(args[0], platform)
		if err != nil {
			return nil, err
		}
		checksums[platform] = found.SHA256
	}
	return checksums, nil
}

func platformsByVersion(r registry) (map[string][]string, error) {
	var listed struct {
		Versions []struct {
			Version   string
			Platforms []struct{ OS, Arch string }
		}
	}
	err := r.getJSON(r.provider.JoinPath("versions"), &listed)
	platforms := map[string][]string{}
	for _, each := range listed.Versions {
		for _, platform := range each.Platforms {
			platforms[each.Version] = append(platforms[each.Version], platform.OS+"_"+platform.Arch)
		}
	}
	return platforms, err
}
