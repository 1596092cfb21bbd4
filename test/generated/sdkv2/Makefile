# Builds, tests and releases the barn provider. `make help` lists the targets.

PACK := barn
PROVIDER_MODULE := github.com/acme/pulumi-barn/provider
UPSTREAM_MODULE := github.com/keeper/terraform-provider-barn
LANGUAGES := nodejs python

# Committed files always hold DEV_VERSION. The plugin and the built SDKs get VERSION: the one given to make, or
# the tag of this commit, or the last tag marked as a development build.
DEV_VERSION := 0.0.0-alpha.0+dev
MAJOR_VERSION := 0
SEMVER := [0-9]+\.[0-9]+\.[0-9]+(-[0-9A-Za-z.-]+)?
tag = $(shell test -e .git && git describe --tags --match 'v[0-9]*' $(1) 2>/dev/null | grep -E '^v$(SEMVER)$$')
override VERSION := $(patsubst v%,%,$(or $(VERSION),$(call tag,--exact-match),$(addsuffix +dev,$(call tag,--abbrev=0)),$(DEV_VERSION)))
ifeq ($(shell echo '$(subst ',?,$(VERSION))' | grep -E '^$(SEMVER)(\+[0-9A-Za-z.-]+)?$$'),)
$(error VERSION must be like 1.2.3 or 1.2.3-beta.1, and is "$(VERSION)")
endif

# One set of flags for every Go command, so that each package is compiled once. Only a release is optimised.
# The tag leaves out a large part of Google's storage client, which comes with the bridge.
export CGO_ENABLED := 0
export GOFLAGS := -trimpath -buildvcs=false -tags=disable_grpc_modules "-gcflags=all=-N -l -dwarf=false" -gcflags=std=-dwarf=false -gcflags=github.com/mattn/go-runewidth=-dwarf=false
export GOWORK := off

PLUGIN := bin/pulumi-resource-$(PACK)
TFGEN := bin/pulumi-tfgen-$(PACK)
SCHEMA_DIR := provider/cmd/pulumi-resource-$(PACK)
SCHEMA := $(SCHEMA_DIR)/schema.json
GENERATE := bin/generate-sdks -schema $(SCHEMA)
SOURCES := $(shell find provider -path provider/internal/cmd/generate-sdks -prune -o -type f \
	\( -name '*.go' ! -name '*_test.go' -o -name go.mod -o -name go.sum -o -name documents.json -o -name enums.json \) -print)

# A file under .make records that a step is done. These make a step run again when its output has gone.
unless_present = $(if $(filter-out $(wildcard $(1)),$(1)),FORCE)
VERSION_STAMP := .make/version-$(VERSION)

.DEFAULT_GOAL := build
.DELETE_ON_ERROR:
.PHONY: FORCE build provider tfgen schema generate_sdks build_sdks install_sdks clean help
.PHONY: lint lint_provider test test_provider check_examples check_committed try
.PHONY: $(foreach language,$(LANGUAGES),generate_$(language) build_$(language) install_$(language)_sdk)
.PHONY: check_release snapshot package_plugin package_sdks publish_plugin
.PHONY: $(foreach language,$(LANGUAGES),check_example_$(language) package_$(language) publish_$(language))

build: provider build_sdks ## Build the plugin and the SDKs (the default)

$(VERSION_STAMP):
	@mkdir -p .make && rm -f .make/version-* && touch $@

# --- Schema and plugin ---

# tfgen runs with an empty environment and no installed plugins, so the schema is the same on every machine and
# none of your settings can end up in it. It converts the upstream's examples itself, without the Pulumi CLI.
define generate_schema
	cd provider && go build $(GOBUILDARGS) -ldflags '-s -w' -o ../$(TFGEN) ./cmd/pulumi-tfgen-$(PACK)
	@mkdir -p .make/home
	docs="$$(cd provider && go list -m -f '{{.Dir}}' $(UPSTREAM_MODULE))" && cd .make && \
		env -i HOME=.home PULUMI_HOME="$$PWD/home" UPSTREAM_DOCS="$$docs" PULUMI_CONVERT=0 \
		PULUMI_DISABLE_AUTOMATIC_PLUGIN_ACQUISITION=true ../$(TFGEN) schema --out ../$(1)
	@rm -f $(1)/Pulumi.yaml
endef

tfgen: .make/schema ## Generate the schema from resources.go and the upstream's docs
schema: tfgen

.make/schema: $(SOURCES) $(wildcard $(SCHEMA) $(SCHEMA_DIR)/bridge-metadata.json) $(call unless_present,$(SCHEMA))
	$(call generate_schema,$(SCHEMA_DIR))
	@touch $@

provider: $(PLUGIN) ## Build the plugin into bin/

$(PLUGIN): .make/schema $(VERSION_STAMP)
	cd provider && go build -ldflags '-s -w -X $(PROVIDER_MODULE)/pkg/version.Version=$(VERSION)' \
		-o ../$@ ./cmd/pulumi-resource-$(PACK)
	@touch $@

# --- SDKs ---

# After the schema, whose generator has compiled the same packages.
bin/generate-sdks: $(wildcard provider/internal/cmd/generate-sdks/*) provider/go.mod | .make/schema
	cd provider && go build -ldflags '-s -w' -o ../$@ ./internal/cmd/generate-sdks
	@touch $@

generate_sdks: .make/sdks ## Generate the source of every SDK (generate_LANGUAGE for one)

# The same step prints the YAML example in the other languages, and fills in the marked parts of the README and docs.
.make/sdks: $(wildcard examples/basic-yaml/Pulumi.yaml README.md docs/_index.md) \
	$(if $(wildcard examples/basic-ts),$(call unless_present,examples/basic-ts/index.ts)) \
	$(if $(wildcard examples/basic-py),$(call unless_present,examples/basic-py/__main__.py))
.make/sdks: .make/schema bin/generate-sdks $(wildcard docs/logo.png) $(call unless_present,$(addprefix sdk/,$(LANGUAGES)))
	$(GENERATE) -version $(DEV_VERSION) $(LANGUAGES)
	@touch $@

$(addprefix generate_,$(LANGUAGES)): generate_%: .make/schema bin/generate-sdks | $(if $(filter-out generate_%,$(MAKECMDGOALS)),.make/sdks)
	$(GENERATE) -version $(DEV_VERSION) $*

# build_sdks leaves out a language whose toolchain is not installed. build_LANGUAGE fails without it.
ifneq ($(filter build build_sdks install_sdks check_examples test,$(or $(MAKECMDGOALS),build)),)
toolchain_nodejs := command -v npm
toolchain_python := python3 -c 'import ensurepip'
BUILDABLE := $(foreach language,$(LANGUAGES),$(shell $(toolchain_$(language)) >/dev/null 2>&1 && echo $(language)))
$(foreach language,$(filter-out $(BUILDABLE),$(LANGUAGES)),$(info Not compiling the $(language) SDK: its toolchain is not installed.))
endif

build_sdks: .make/sdks $(addprefix build_,$(BUILDABLE)) ## Compile and package the SDKs (build_LANGUAGE for one)
install_sdks: $(patsubst %,install_%_sdk,$(BUILDABLE)) ## Offer them to local programs (install_LANGUAGE_sdk for one)

$(addprefix build_,$(LANGUAGES)): build_%: .make/build_%

READ_ME := $(wildcard README.md LICENSE)

# Packages are built in sdk/LANGUAGE/bin, which git ignores, from a copy of the SDK at VERSION.
define stage
	rm -rf sdk/$(1)/bin .make/stage_$(1) && cp -R sdk/$(1) .make/stage_$(1) && mv .make/stage_$(1) sdk/$(1)/bin
	$(GENERATE) -version $(VERSION) -into bin $(1)
endef

.make/build_nodejs: .make/sdks $(READ_ME) $(VERSION_STAMP) $(call unless_present,sdk/nodejs/bin)
	cd sdk/nodejs && rm -rf bin && npm install --include=dev --no-audit --no-fund --no-package-lock && npm run build
	cp sdk/nodejs/package.json $(READ_ME) sdk/nodejs/bin/
	cd sdk/nodejs/bin && npm pkg set version=$(VERSION) pulumi.version=$(VERSION)
	@touch $@

install_nodejs_sdk: build_nodejs
	cd sdk/nodejs/bin && npm link --no-audit --no-fund --no-package-lock

check_example_nodejs: build_nodejs
	cd examples/basic-ts && npm install --include=dev --no-audit --no-fund --no-package-lock && npx tsc

.make/venv/ready:
	python3 -m venv .make/venv
	.make/venv/bin/python -m pip install --quiet build setuptools wheel
	@touch $@

.make/build_python: .make/sdks .make/venv/ready $(READ_ME) $(VERSION_STAMP) $(call unless_present,sdk/python/bin)
	$(call stage,python)
	$(if $(READ_ME),cp $(READ_ME) sdk/python/bin/)
	.make/venv/bin/python -m build --no-isolation sdk/python/bin >/dev/null
	.make/venv/bin/python -m compileall -q sdk/python/bin/acme_barn
	@touch $@

install_python_sdk: build_python
	@echo 'In the virtual environment of your program, run: pip install "$(subst ','\'',$(CURDIR))/sdk/python/bin"'

check_example_python: build_python
	.make/venv/bin/python -m pip install --quiet mypy sdk/python/bin/dist/*.whl
	MYPYPATH=sdk/python .make/venv/bin/python -m mypy --follow-imports=silent --cache-dir=.make/mypy examples/basic-py

# --- Checks ---

lint: lint_provider

lint_provider: | $(if $(wildcard $(SCHEMA)),,.make/schema) ## Lint the provider's Go code with golangci-lint
	cd provider && golangci-lint run --config ../.golangci.yml

# This must not depend on tfgen, which would bring the schema up to date. It only waits for it, if both are asked for.
test_provider: | $(if $(filter-out test_provider lint lint_provider,$(MAKECMDGOALS)),.make/schema) ## Check that all is mapped and the schema is current
	cd provider && go test -vet=off -ldflags '-s -w' .
	$(call generate_schema,.make/current)
	@diff -u --strip-trailing-cr $(SCHEMA) .make/current/schema.json || \
		{ echo 'The schema is out of date. Run `make tfgen generate_sdks` and commit the result.'; exit 1; }

check_examples: $(addprefix check_example_,$(BUILDABLE)) ## Compile or type-check the examples

try: export PULUMI_BACKEND_URL := file://$(CURDIR)/.make
try: export PULUMI_CONFIG_PASSPHRASE :=
try: provider ## Preview the YAML example, in a stack named try that needs no Pulumi account
	cd examples/basic-yaml && pulumi stack select --create try
	cd examples/basic-yaml && pulumi preview

# The tests' module is a copy of the provider's, so that the packages which they share are compiled once.
.make/examples_module: provider/go.mod $(wildcard examples/*.go) $(call unless_present,examples/go.mod)
	@mkdir -p .make
	if ! test -e examples/go.mod || grep -q '^// Generated by make' examples/go.mod; then \
		cp provider/go.sum examples/go.sum && \
		{ echo '// Generated by make test. Do not edit by hand.' && \
			sed -e 's|^module .*|module examples|' -e 's|=> \("*\)\.|=> \1../provider/.|' provider/go.mod; } >examples/go.mod && \
		cd examples && go mod tidy -e; \
	fi
	@touch $@

TESTTAGS ?= yaml $(LANGUAGES)

test: provider .make/examples_module $(addprefix build_,$(filter $(TESTTAGS),$(BUILDABLE))) ## Preview the examples (TESTTAGS=yaml for one)
	cd examples && go test -v -count=1 -timeout=2h -vet=off -ldflags '-s -w' -tags 'disable_grpc_modules $(TESTTAGS)' $(GOTESTARGS) .

check_committed: | $(filter-out check_committed,$(MAKECMDGOALS)) ## Fail when the build has changed a file that is committed
	@changes="$$(git status --porcelain)" && test -z "$$changes" || { git --no-pager diff; echo "$$changes"; \
		echo 'These files differ from the commit. Run `make tfgen generate_sdks` and commit the result.'; exit 1; }

# --- Release ---

NUMBER := (0|[1-9][0-9]*)
MAJOR := $(firstword $(subst ., ,$(VERSION)))
PACKAGES := dist/$(VERSION)
# A backport must not become the latest release.
newest_release = $(shell { git tag --list 'v*'; echo v$(VERSION); } | grep -E '^v[0-9]+\.[0-9]+\.[0-9]+$$' | cut -c 2- | sort -t . -k 1,1n -k 2,2n -k 3,3n | tail -n 1)
is_latest = $(filter $(VERSION),$(newest_release))

# Not every registry can carry other kinds of prerelease, and Go finds a module only under its own major version.
check_release: ## Check that VERSION can be released
	@echo '$(VERSION)' | grep -Eq '^$(NUMBER)\.$(NUMBER)\.$(NUMBER)(-(alpha|beta|rc)\.$(NUMBER))?$$' || { \
		echo 'Cannot release $(VERSION). Use a version like 1.2.3, 1.2.3-alpha.1, 1.2.3-beta.1 or 1.2.3-rc.1.'; exit 1; }
	@test $(MAJOR) = $(MAJOR_VERSION) || { test $(MAJOR) -lt 2 && test $(MAJOR_VERSION) -lt 2; } || { \
		echo 'Cannot release $(VERSION), because the Go module paths are those of major version $(MAJOR_VERSION).'; \
		echo 'Set "majorVersion: $(MAJOR)" in bridge.yaml, run `npx create-pulumi-tf-provider regenerate`, commit, and tag again.'; exit 1; }

snapshot: .make/schema ## Pack the plugin for this platform into dist/plugin, as a release would
	sed -e "s/goos: .*/goos: [$$(go env GOOS)]/" -e "s/goarch: .*/goarch: [$$(go env GOARCH)]/" .goreleaser.yml >.make/snapshot.yml
	SNAPSHOT_VERSION=$(VERSION) goreleaser release --snapshot --clean --config .make/snapshot.yml

# goreleaser is told the tags, so that it takes none of the Go SDK's for a release.
goreleaser = GORELEASER_CURRENT_TAG=v$(VERSION) GORELEASER_PREVIOUS_TAG=$(call tag,--abbrev=0 HEAD^) \
	goreleaser release --clean --parallelism 1 --timeout 2h $(addprefix --release-notes=,$(wildcard dist/notes.md))

package_plugin: check_release ## Build the plugin for every platform into dist/plugin
	$(goreleaser) --skip=publish

# GitHub finds a release by its tag only once it is published. It then stays as it is.
publish_plugin: check_release ## Build the plugin for every platform and make the GitHub release
	if curl --fail --silent --output /dev/null --header "Authorization: Bearer $$GITHUB_TOKEN" \
		https://api.github.com/repos/acme/pulumi-barn/releases/tags/v$(VERSION); then set -- --skip=publish; fi; \
		IS_LATEST=$(if $(is_latest),true,false) $(goreleaser) "$$@"

package_sdks: $(addprefix package_,$(LANGUAGES)) ## Put the SDKs into dist/VERSION (package_LANGUAGE for one), for publish_LANGUAGE

# Publishing builds nothing, so that what holds the credentials runs as little code as it can.
$(addprefix package_,$(LANGUAGES)): package_%: build_%
$(addprefix publish_,$(LANGUAGES)): check_release | $(filter package_%,$(MAKECMDGOALS))
empty_package_folder = rm -rf $(PACKAGES)/$(1) && mkdir -p $(PACKAGES)/$(1)
packaged = test -d $(PACKAGES)/$(1) || { echo 'Run `make package_$(1) VERSION=$(VERSION)` first.'; exit 1; }

# A prerelease or a backport must not become what a plain `npm install` gets.
NPM_TAG ?= $(if $(findstring -,$(VERSION)),next,$(if $(is_latest),latest,backport))

package_nodejs:
	$(call empty_package_folder,nodejs)
	cd sdk/nodejs/bin && npm pack --loglevel warn --pack-destination ../../../$(PACKAGES)/nodejs

NPM_REGISTRY ?= https://registry.npmjs.org/
NPM_ADDRESS = $(subst http:,,$(subst https:,,$(NPM_REGISTRY)))
# With no token, npm uses trusted publishing or your own login.
registry_npm = env $${NODE_AUTH_TOKEN:+"npm_config_$(patsubst %/,%,$(NPM_ADDRESS))/:_authToken=$$NODE_AUTH_TOKEN"} \
	npm --registry $(NPM_REGISTRY)

publish_nodejs:
	@$(call packaged,nodejs)
	test -n "$$($(registry_npm) view @acme/barn@$(VERSION) version 2>/dev/null)" || \
		$(registry_npm) publish --access public --tag $(NPM_TAG) ./$(PACKAGES)/nodejs/*.tgz

package_python:
	$(call empty_package_folder,python)
	cp sdk/python/bin/dist/* $(PACKAGES)/python/

# With no password, twine uses trusted publishing. An empty one would count as a password.
publish_python: .make/venv/ready
	@$(call packaged,python)
	.make/venv/bin/python -m pip install --quiet 'twine>=6.1'
	test -n "$$TWINE_PASSWORD" || unset TWINE_PASSWORD; \
		.make/venv/bin/python -m twine upload --non-interactive --skip-existing $(PACKAGES)/python/*

# --- Upkeep ---

clean: ## Remove what was built, and keep what is committed
	rm -rf .make bin dist sdk/*/bin $(foreach folder,node_modules venv obj target,sdk/*/$(folder) examples/*/$(folder)) examples/*/bin

help: ## List the targets
	@awk -F ':.*## ' '/^[a-z_]+:.*## / { printf "  %-20s %s\n", $$1, $$2 }' $(MAKEFILE_LIST)
	@echo 'LANGUAGE is one of: $(LANGUAGES). Add VERSION=1.2.3 to choose the version.'
