# The peers, each built as its author would build it.
PEERS := $(addprefix build/bench/,workload bare_read scanf_qsort cin_sort cin_staircase)
PEERS += $(if $(wildcard build/highway/include/hwy),build/bench/expert)

.PHONY: race
race: $(PEERS)
	cd build/bench && node ../../bench/run.js $(PARTS)

$(PEERS): | build/bench
build/bench:
	mkdir -p $@
build/bench/workload: bench/workload.cc
	$(CXX) -std=c++17 -O2 $< -o $@
build/bench/bare_read: bench/peers/bare_read.c
	$(CC) -O2 -static $< -o $@
build/bench/scanf_qsort: bench/peers/scanf_qsort.c
	$(CC) -O2 $< -o $@
build/bench/cin_sort: bench/peers/cin_sort.cc
	$(CXX) -O2 $< -o $@
build/bench/cin_staircase: bench/peers/cin_sort.cc
	$(CXX) -O2 -DSTAIRCASE $< -o $@
build/bench/expert: bench/peers/expert.cc
	$(CXX) -std=c++17 -O3 -march=native -static -isystem build/highway/include $< -o $@
