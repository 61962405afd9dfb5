# Needs Go, Node and make; everything else is installed into node_modules/ and .tools/.
LINT_VERSION := v2.15.0
LINT := .tools/$(LINT_VERSION)/golangci-lint
export CGO_ENABLED := 0

.PHONY: run dist test lint test-go test-page format

run: dist
	npx tsx scripts/serve.ts

dist: node_modules/.package-lock.json
	npx tsx scripts/build.ts

test: lint test-go test-page

lint: node_modules/.package-lock.json $(LINT)
	$(LINT) run ./...
	GOOS=js GOARCH=wasm $(LINT) run ./wasm/...
	npx biome ci --error-on-warnings
	npx tsc

test-go:
	go test ./...

test-page: dist
	npx tsx scripts/browser.ts
	npx playwright test

format: node_modules/.package-lock.json
	gofmt -w render sim wasm
	npx biome check --write

node_modules/.package-lock.json: package-lock.json
	npm ci

$(LINT):
	GOBIN=$(CURDIR)/$(dir $@) go install github.com/golangci/golangci-lint/v2/cmd/golangci-lint@$(LINT_VERSION)
