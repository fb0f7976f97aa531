# The two halves of `make test`.
include scripts/cmake.mk

# $(call ctest,FOLDER,OPTIONS)
ctest = ctest --test-dir $1 --output-on-failure --no-tests=error --timeout 600 $2

.PHONY: all release sanitized
all: release sanitized

release:
	@web/build build/web
	@$(call cmake,build/release,$(STRICT))
	@$(call ctest,build/release,-j $(JOBS))

sanitized:
	@$(call cmake,build/asan,$(WITH_ASAN))
	@$(call ctest,build/asan,-LE whole)
	@$(call cmake,build/tsan,$(WITH_TSAN),threaded)
	@$(call ctest,build/tsan,-L threads)
