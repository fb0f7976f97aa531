# The front door. CMake is the build. Plain `make` installs nothing; for the targets that the README
# lists, scripts/setup names what is lacking and then installs it.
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
	@echo 'Left to "make test-all": sanitizers, fuzzing, stress on Java, JavaScript, Rust, Go and other'
	@echo "toolchains, the problem package and its wrong solutions, installing, and the page in browsers."

test-all: test test-rest

# Many tests spend their time waiting, so the two halves run side by side.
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

# The package's settings reach its script just as they were typed: make expands no $ in them.
$(foreach name,TITLE TIME_LIMIT MEMORY_LIMIT SEED HACKS TESTS,$(eval override export $(name) := $$(value $(name))))

package handouts:
	@scripts/setup $@
	@$(MAKE) all
	@contest/build-package build/enigmatic build/package $(filter handouts,$@)

windows: web
	@scripts/setup windows
	@packaging/build-windows build/windows

clean:
	rm -rf build
