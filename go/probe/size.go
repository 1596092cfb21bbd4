package main

import (
	"crypto/sha256"
	"fmt"
	"hash"
	"slices"

	shim "github.com/pulumi/pulumi-terraform-bridge/v3/pkg/tfshim"
)

const (
	// maxDepth stops a schema that contains itself.
	maxDepth = 64
	// maxAttributes counts a repeated block at each of its places, as tfgen has to.
	maxAttributes = 1_000_000
	// maxDescribed counts what the outline spells out.
	maxDescribed = 250_000
	// With more nested objects than this, an entity's repeats are spelled out once. src/mapping has the same number.
	mostUnshared = 200
)

var attributesCounted, attributesDescribed int

// tooLarge is the value of a panic that refuses the upstream.
type tooLarge string

func countAgainst(limit int, counter *int, what string) {
	if *counter++; *counter > limit {
		panic(tooLarge(fmt.Sprintf("more than the limit of %d %s", limit, what)))
	}
}

// objectIn returns the object that an attribute holds, inside any lists and maps, or nil.
func objectIn(schema shim.Schema) shim.SchemaMap {
	if kind := schema.Type(); kind != shim.TypeList && kind != shim.TypeSet && kind != shim.TypeMap {
		return nil
	}
	switch element := schema.Elem().(type) {
	case shim.Schema:
		return objectIn(element)
	case shim.Resource:
		return element.Schema()
	}
	return nil
}

// countObjects is quick, so that a schema which is too large is refused before any work is done on it.
func countObjects(schemas shim.SchemaMap, depth int) (objects int) {
	if depth > maxDepth {
		panic(fmt.Sprintf("an attribute is nested deeper than the limit of %d levels", maxDepth))
	}
	for _, schema := range schemas.Range {
		countAgainst(maxAttributes, &attributesCounted, "attributes, with each repeat of a block counted")
		if nested := objectIn(schema); nested != nil {
			objects += 1 + countObjects(nested, depth+1)
		}
	}
	return objects
}

type fingerprint [sha256.Size]byte

// fingerprintOf is the same for objects that have the same attributes, at every depth.
func fingerprintOf(schemas shim.SchemaMap) fingerprint {
	sum := sha256.New()
	for _, name := range sortedNames(schemas) {
		fmt.Fprintln(sum, name)
		writeShape(sum, schemas.Get(name))
	}
	return fingerprint(sum.Sum(nil))
}

func writeShape(sum hash.Hash, s shim.Schema) {
	fmt.Fprintln(sum, int(s.Type()), s.MaxItems() == 1, s.Required(), s.Optional(), s.Computed(), s.Sensitive(),
		s.WriteOnly(), s.ForceNew(), s.Deprecated() != "")
	switch element := s.Elem().(type) {
	case shim.Schema:
		writeShape(sum, element)
	case shim.Resource:
		fmt.Fprintf(sum, "%x\n", fingerprintOf(element.Schema()))
	}
}

func sortedNames(schemas shim.SchemaMap) []string {
	var names []string
	for name := range schemas.Range {
		names = append(names, name)
	}
	slices.Sort(names)
	return names
}
