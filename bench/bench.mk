# The peer, built as its author would build it, and the benchmark's tools.
EXPERTS := $(addprefix build/bench/expert,_native _native_wide _avx2 _avx2_wide _portable _portable_wide)
TOOLS := $(addprefix build/bench/,workload bare_read library_loop)

# With these, and ENIGMATIC_CPU=portable, an x86 has the 128-bit vectors that an ARM has.
STAND_IN := -march=x86-64-v2 -maes -mpclmul
TARGET_native := -march=native
TARGET_avx2 := -march=haswell -maes -mpclmul
TARGET_portable := $(STAND_IN)

.PHONY: race stand-in
race: $(TOOLS) $(EXPERTS) stand-in
	cd build/bench && PATH=$(CURDIR)/build/hyperfine/bin:$$PATH node ../../bench/run.js $(PARTS)

stand-in:
	cmake -S . -B build/bench/stand-in --log-level=WARNING '-DCMAKE_C_FLAGS=$(STAND_IN)' >/dev/null
	cmake --build build/bench/stand-in --target enigmatic >/dev/null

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
		$(TARGET_$(word 2,$(subst _, ,$(@F))))
build/highway:
	@echo "The peer needs the headers of Highway 1.4 in $@/include. With micromamba, set-up fetches them." >&2; false
