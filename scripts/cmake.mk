# How the other makefiles call CMake.
JOBS ?= $(shell getconf _NPROCESSORS_ONLN)
MAKEFLAGS += --no-print-directory

# $(call cmake,FOLDER,OPTIONS,TARGETS)
cmake = cmake -S . -B $1 --log-level=WARNING -DCMAKE_RULE_MESSAGES=OFF -DCMAKE_TARGET_MESSAGES=OFF $2 >/dev/null && \
	MAKEFLAGS=--no-print-directory cmake --build $1 -j $(JOBS) $(if $3,--target $3)

STRICT := -DENIGMATIC_TESTS=ON -DENIGMATIC_WERROR=ON
SANITIZED := $(STRICT) -DCMAKE_C_COMPILER=clang -DCMAKE_BUILD_TYPE=None '-DCMAKE_C_FLAGS=-O1 -g1'
WITH_ASAN := $(SANITIZED) -DENIGMATIC_SANITIZE=address,undefined -DENIGMATIC_FUZZ=ON
WITH_TSAN := $(SANITIZED) -DENIGMATIC_SANITIZE=thread
