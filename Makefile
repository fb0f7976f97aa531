# The front door. CMake is the build. Plain `make` installs nothing; for the targets that the README
# lists, scripts/setup names what is lacking and then installs it.
JOBS ?= $(shell getconf _NPROCESSORS_ONLN)
MAKEFLAGS += --no-print-directory

# $(call cmake,FOLDER,OPTIONS,TARGET) and $(call ctest,FOLDER,OPTIONS)
cmake = cmake -S . -B $1 --log-level=WARNING -DCMAKE_RULE_MESSAGES=OFF -DCMAKE_TARGET_MESSAGES=OFF $2 >/dev/null && \
	cmake --build $1 -j $(JOBS) $(if $3,--target $3)
ctest = ctest --test-dir $1 -j $(JOBS) --output-on-failure --no-tests=error --timeout 400 $2
STRICT := -DENIGMATIC_TESTS=ON -DENIGMATIC_WERROR=ON
SANITIZED := $(STRICT) -DCMAKE_C_COMPILER=clang -DCMAKE_BUILD_TYPE=RelWithDebInfo -DENIGMATIC_SANITIZE=
FUZZ_SECONDS ?= 600

.PHONY: all run test cross fuzz bench lint web package handouts windows clean
.NOTPARALLEL:

all:
	@$(call cmake,build,,enigmatic write_tests)

run:
	@scripts/setup
	@$(MAKE) all
	@printf '%s\n' 3  3 '1 2 3'  4 '1 2 3 4'  4 '3 5 5 8' > build/example.txt
	cat build/example.txt
	build/enigmatic --print move build/example.txt
	build/enigmatic explain 3 5 5 8

test:
	@scripts/setup test
	@$(MAKE) web package
	@$(call cmake,build/release,$(STRICT))
	@$(call ctest,build/release)
	@$(call cmake,build/asan,$(SANITIZED)address$(comma)undefined -DENIGMATIC_FUZZ=ON)
	@$(call ctest,build/asan,-LE whole)
	@$(call cmake,build/tsan,$(SANITIZED)thread,threaded)
	@$(call ctest,build/tsan,-L threads)

cross: windows
	@scripts/setup cross
	@$(MAKE) all
	@scripts/cross

fuzz:
	@scripts/setup fuzz
	@$(call cmake,build/asan,$(SANITIZED)address$(comma)undefined -DENIGMATIC_FUZZ=ON,fuzzers enigmatic)
	@fuzz/run build/asan $(FUZZ_SECONDS)

bench:
	@scripts/setup bench
	@$(MAKE) all
	@$(MAKE) -f bench/bench.mk

lint:
	@scripts/setup lint
	@scripts/lint

web:
	@scripts/setup web
	@web/build build/web

package:
	@scripts/setup package
	@$(MAKE) all
	@contest/build-package build/enigmatic build/package

handouts: package
	@scripts/setup handouts
	@contest/build-handouts build/package

windows: web
	@scripts/setup windows
	@packaging/build-windows build/windows

clean:
	rm -rf build

comma := ,
