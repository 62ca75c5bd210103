.PHONY: test coverage run clean help

test: ## build and run the tests
	@bash scripts/make.sh run_tests

coverage: ## show the lines and branches of src/ that no test runs
	@bash scripts/make.sh coverage

run: ## build and run src/main.cpp, with ARGS="..."
	@test -f src/main.cpp || { echo "There is nothing to run: write a main() in src/main.cpp."; exit 2; }
	@bash scripts/make.sh build build/cmake app
	@bash scripts/make.sh checked build/cmake/app $(ARGS)

clean: ## remove what was built
	rm -rf build

help: ## list these commands
	@sed -n 's/^\([a-z]*\):.*## /make \1: /p' Makefile
