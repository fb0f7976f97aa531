# Builds what the benchmark needs, and runs the parts that PARTS names. `make bench` calls this file.
EXPERTS := $(addprefix build/bench/expert,_native _native_wide _avx2 _avx2_wide _portable _portable_wide)
TOOLS := $(addprefix build/bench/,workload bare_read library_loop)

# The expert's solution is built once for each instruction set. The "portable" flags restrict x86 to
# 128-bit vectors, which is the size that ARM's NEON has.
FLAGS_native := -march=native
FLAGS_avx2 := -march=haswell -maes -mpclmul
FLAGS_portable := -march=x86-64-v2 -maes -mpclmul

export NODE_PATH := $(CURDIR)/build/npm/node_modules

.PHONY: benchmark portable-enigmatic page
benchmark: | build/bench
	cd ./build/bench && PATH=$(CURDIR)/build/hyperfine/bin:$$PATH node ../../bench/run.js $(PARTS)

# Build only what the requested parts need. run.js has the same default.
REQUESTED_PARTS := $(or $(strip $(PARTS)),solver stress page)
ifneq ($(filter-out stress page,$(REQUESTED_PARTS)),)
benchmark: $(TOOLS) $(EXPERTS) portable-enigmatic
endif
ifneq ($(filter page,$(REQUESTED_PARTS)),)
benchmark: page
endif

page:
	web/build build/web

portable-enigmatic:
	cmake -S . -B build/bench/portable --log-level=WARNING '-DCMAKE_C_FLAGS=$(FLAGS_portable)' >/dev/null
	cmake --build build/bench/portable --target enigmatic >/dev/null

$(TOOLS) $(EXPERTS): | build/bench
build/bench:
	mkdir -p $@
build/bench/workload: bench/workload.cc
	$(CXX) -std=c++17 -O2 $< -o $@
build/bench/bare_read: bench/peers/bare_read.c
	$(CC) -O2 -static $< -o $@
build/bench/library_loop: bench/library_loop.c build/libenigmatic.a
	$(CC) -O2 -Iinclude $^ -pthread -o $@
$(EXPERTS): bench/peers/expert.cc | build/highway
	$(CXX) -std=c++17 -O3 -static -isystem build/highway/include $< -o $@ $(if $(findstring wide,$@),-DWIDE) \
		$(FLAGS_$(word 2,$(subst _, ,$(@F))))
build/highway:
	@echo "The benchmark needs the headers of Highway 1.4 in $@/include." >&2
	@echo 'Install micromamba and run "make bench" again, which then downloads them.' >&2; false
