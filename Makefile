SHELL := bash
BUILD ?= build
PREFIX ?= /usr/local
# Variables reach the scripts through the environment, so no name or URL is ever read by a shell as code.
export KATA PAIR REMOTE BUILD PREFIX PORT PARTS

.PHONY: all start test coverage api branches demo test-browser release-check lint bench install extension package clean help

all: ## build kata, bowling and tennis into build/bin
	@scripts/build.sh
	@[[ ! -x $$BUILD/bin/kata ]] || "$$BUILD/bin/kata" doctor --prepare || echo "Going on: kata doctor says what to fix."

start: ## begin or reopen a kata, or the room's round: [KATA=tennis] [PAIR=ab-cd] [REMOTE=url]
	@scripts/build.sh kata
	@"$$BUILD/bin/kata" start --watch $${PAIR:+"--pair=$$PAIR"} $${REMOTE:+"--remote=$$REMOTE"} \
	  --fallback=bowling $${KATA:+-- "$$KATA"}

test: ## run the tests: [KATA=bowling|tennis|coach|unit|integration|exercises|all]
	@scripts/test.sh

coverage: ## measure the lines and branches that the tests run: [KATA=bowling|tennis|coach|all]
	@scripts/coverage.sh

api: ## serve bowling over REST, with Swagger: [PORT=5000]
	@scripts/setup.sh --api || echo "Going on without Swagger."
	@scripts/build.sh bowling
	@"$$BUILD/bin/bowling" serve --port "$${PORT:-5000}"

branches: ## write the starter and solution branches
	@scripts/build.sh kata
	@"$$BUILD/bin/kata" branches

demo: ## play three simulated pairs, to see the room and a retrospective
	@scripts/build.sh kata
	@scripts/demo.sh

test-browser: ## test the pages in Chromium
	@scripts/setup.sh --dev
	@scripts/build.sh
	@KATA_PROGRAMS="$$BUILD/bin" node --test --test-concurrency=2 bowling/api/browser/*.test.mjs workshop/tests/browser/*.test.mjs

release-check: ## run what is slow and seldom breaks: [PARTS="mutants packages …"]
	@scripts/release-check.sh $$PARTS

lint: ## run clang-format, clang-tidy, shellcheck and tsc
	@scripts/lint.sh

bench: ## measure speed against baselines
	@scripts/bench.sh

install: all ## install the programs and exercises: [PREFIX=/usr/local]
	@place=$${PREFIX/#\~/$$HOME} && . scripts/tools.sh && \
	  cmake --install "$$BUILD" --strip --prefix "$$place" >/dev/null && echo "Installed in $$place."

extension: ## pack the VS Code extension as build/package/kata.vsix
	@scripts/extension.sh

package: all ## make a .deb, a tarball and the VS Code extension in build/package
	@scripts/extension.sh || echo "Going on without the VS Code extension."
	@scripts/setup.sh --api || echo "Going on without Swagger."
	@. scripts/tools.sh && cpack --config "$$BUILD/CPackConfig.cmake"

clean: ## remove what was built; workspaces stay
	rm -rf build build-*

help: ## list these commands
	@awk -F ':.*## ' '/^[a-z-]+:.*## / { printf "make %-13s %s\n", $$1, $$2 }' Makefile
