# The suites of `make test` and `make test-all`. tests/CMakeLists.txt describes each label.
include scripts/cmake.mk

# $(call ctest,FOLDER,OPTIONS) runs the tests of one build.
ctest = ctest --test-dir $1 --output-on-failure --no-tests=error --timeout 900 $2

.PHONY: build quick rest full sanitized

build:
	@$(call cmake,build/release,$(WITH_TESTS))

quick: build
	@$(call ctest,build/release,-j $(JOBS) -L 'unit|cli|unsanitized|scripts')
	@tests/list-skipped build/release

rest: full sanitized

full: build
	@web/build build/web
	@$(call ctest,build/release,-j $(JOBS) -L full)
	@tests/list-skipped build/release

sanitized:
	@$(call cmake,build/asan,$(WITH_ASAN))
	@$(call ctest,build/asan,-L 'unit|cli|fuzz')
	@$(call cmake,build/tsan,$(WITH_TSAN),threaded)
	@$(call ctest,build/tsan,-L threads)
