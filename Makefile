# Short commands for building, testing and packaging. CMake does the actual build.
# Plain `make` installs nothing. The other targets, except `clean`, first run scripts/setup, which lists the tools
# that are missing and then installs them.
include scripts/cmake.mk
FUZZ_SECONDS ?= 600

.PHONY: all run test test-all test-rest cross fuzz bench lint web package handouts windows clean
.NOTPARALLEL:

all:
	@$(call cmake,build)

run:
	@scripts/setup
	@$(MAKE) all
	@printf '%s\n' 3  3 '1 2 3'  4 '1 2 3 4'  4 '3 5 5 8' > build/example.txt
	cat build/example.txt
	build/enigmatic --print move build/example.txt
	build/enigmatic explain 3 5 5 8

test:
	@scripts/setup test
	@$(MAKE) -f tests/suites.mk quick
	@echo '"make test-all" also runs the sanitizers and the fuzzers. It tests stress with Java, JavaScript,'
	@echo 'Rust, Go and other compilers, the problem package, installation, and the web page in browsers.'

test-all: test test-rest

# Runs the tests that `make test` leaves out. Many of them spend their time waiting, so the
# "full" and "sanitized" suites run in parallel.
test-rest:
	@scripts/setup test-all
	@$(MAKE) -j 2 -f tests/suites.mk rest

cross: windows
	@scripts/setup cross
	@$(MAKE) all
	@scripts/cross

fuzz:
	@scripts/setup fuzz
	@$(call cmake,build/asan,$(WITH_ASAN),fuzzers enigmatic)
	@fuzz/run build/asan $(FUZZ_SECONDS)

bench:
	@scripts/setup bench
	@$(MAKE) all
	@$(MAKE) -f bench/bench.mk

lint:
	@scripts/setup lint
	@$(MAKE) -f tests/suites.mk build WERROR=ON
	@WERROR=ON web/build build/web
	@scripts/lint

web:
	@scripts/setup web
	@web/build build/web

# Export the package's settings exactly as they were typed, so that make does not expand a $ in them.
# GNU make 3.81, which macOS has, does not accept `override` and `export` in one statement.
PACKAGE_SETTINGS := TITLE TIME_LIMIT MEMORY_LIMIT SEED HACKS TESTS
$(foreach name,$(PACKAGE_SETTINGS),$(eval override $(name) := $$(value $(name))))
export $(PACKAGE_SETTINGS)

package handouts:
	@scripts/setup $@
	@$(MAKE) all
	@contest/build-package build/enigmatic build/package $(filter handouts,$@)

windows: web
	@scripts/setup windows
	@packaging/build-windows build/windows

clean:
	@contest/check-before-clean build/package && rm -rf build
