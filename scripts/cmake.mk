# The CMake command and options that Makefile and tests/suites.mk share.
JOBS ?= $(shell getconf _NPROCESSORS_ONLN)
MAKEFLAGS += --no-print-directory

# A newer compiler's warning must not stop a user, so warnings are errors only in CI and in `make lint`.
export WERROR ?= $(if $(CI),ON,OFF)

# $(call cmake,FOLDER,OPTIONS,TARGETS) configures FOLDER and builds TARGETS, or everything if none is
# given. It resets MAKEFLAGS so that the inner make uses $(JOBS) jobs and not the outer jobserver.
cmake = cmake -S . -B $1 --log-level=WARNING -DCMAKE_RULE_MESSAGES=OFF -DCMAKE_TARGET_MESSAGES=OFF \
	-DENIGMATIC_WERROR=$(WERROR) $2 >/dev/null && \
	MAKEFLAGS=--no-print-directory cmake --build $1 -j $(JOBS) $(if $3,--target $3)

WITH_TESTS := -DENIGMATIC_TESTS=ON
SANITIZER_OPTIONS := $(WITH_TESTS) -DCMAKE_C_COMPILER=clang -DCMAKE_BUILD_TYPE=None '-DCMAKE_C_FLAGS=-O1 -g1'
WITH_ASAN := $(SANITIZER_OPTIONS) -DENIGMATIC_SANITIZE=address,undefined -DENIGMATIC_FUZZ=ON
WITH_TSAN := $(SANITIZER_OPTIONS) -DENIGMATIC_SANITIZE=thread
