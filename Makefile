# Needs Go, Node and make; everything else is installed into node_modules/ and .tools/.
LINT_VERSION := v2.15.0
LINT := .tools/$(LINT_VERSION)/golangci-lint
export CGO_ENABLED := 0
# The browser's programs use vector instructions, and the older JSON package, which is smaller. The go command fetches this toolchain as a module.
export BROWSER_GO := GOTOOLCHAIN=go1.27.3 GOEXPERIMENT=simd,nojsonv2 GOOS=js GOARCH=wasm

.PHONY: run dist test lint test-go test-unit test-page test-slow test-race test-browsers bench format

run: dist
	npx tsx scripts/serve.ts

dist: node_modules/.package-lock.json
	npx tsx scripts/build.ts

test: lint test-go test-unit test-page

lint: node_modules/.package-lock.json $(LINT)
	$(LINT) run ./...
	GOOS=js GOARCH=wasm $(LINT) run ./wasm/...
	$(BROWSER_GO) go vet ./sim/kernel
	npx biome ci --error-on-warnings
	npx tsc

test-go:
	go test ./...
	$(BROWSER_GO) go test -exec "env -i 'PATH=$$PATH' bash '$$($(BROWSER_GO) go env GOROOT)/lib/wasm/go_js_wasm_exec'" ./sim/kernel ./sim/problem ./sim/ensemble

test-unit: node_modules/.package-lock.json
	node --import tsx --test site/unit/*.test.js

test-page: dist
	npx tsx scripts/browser.ts
	npx playwright test --project quick

# The race detector needs a C compiler. Only sim/ensemble starts goroutines, and the reference cases in sim take every problem and method through it.
test-race:
	CGO_ENABLED=1 go test -race ./sim ./sim/ensemble

# Neither of the first two keeps both cores busy.
test-slow:
	$(MAKE) -j2 test-race test-browsers
	npx tsx scripts/decks/install.ts
	npx tsx scripts/torch/install.ts
	npx playwright test --project slow

test-browsers: dist
	npx tsx scripts/browser.ts
	npx tsx scripts/browsers/install.ts
	xvfb-run -a -s "-screen 0 1400x900x24" node --import tsx --test-reporter=spec scripts/browsers/browsers.test.js

bench: dist
	npx tsx scripts/browser.ts
	npx tsx scripts/bench/main.ts $(ONLY)

format: node_modules/.package-lock.json
	go generate ./...
	gofmt -w render scripts sim wasm
	npx biome check --write

node_modules/.package-lock.json: package-lock.json
	npm ci

$(LINT):
	GOBIN="$(CURDIR)/$(dir $@)" go install github.com/golangci/golangci-lint/v2/cmd/golangci-lint@$(LINT_VERSION)
