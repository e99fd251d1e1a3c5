# The target bench-search, which times the search beside its peers. tests/tests.mk includes this file.
# BENCH_ROWS selects a workload, a map width or only jump point search: BENCH_ROWS='maze 512 jps'.
# MOVINGAI_DIRECTORY holds the Moving AI maps and scenarios. Without it, their rows are skipped.

.PHONY: bench-search

RELEASE_COMMIT := ad134d4
RELEASE_PEER := $(BENCH)/release/peer.so

$(BENCH)/boost_peer.o: tests/bench/boost_peer.cpp tests/bench/boost_peer.h
	@mkdir -p $(@D)
	$(CXX) $(CXX_LANGUAGE) -O3 -march=native -DNDEBUG -c -o $@ $<

# Release 1.0.0, with its own language flags and the current CFLAGS.
$(RELEASE_PEER): tests/bench/release_peer.inc tests/bench/release_peer.h $(BUILD)/flags.stamp
	rm -rf $(@D) && mkdir -p $(@D)
	if git cat-file -e $(RELEASE_COMMIT) 2>/dev/null; then \
		git archive $(RELEASE_COMMIT) src | tar -x -C $(@D) && \
		$(CC) -std=c11 -ffp-contract=off -fno-math-errno -D_GNU_SOURCE $(CFLAGS) -I$(@D)/src \
			-shared -fPIC -fvisibility=hidden -o $@ \
			$(foreach layer,base map route search,$(@D)/src/$(layer)/*.c) -x c $< -lm; \
	else \
		echo 'Release 1.0.0 is not built: commit $(RELEASE_COMMIT) is not in the git history.'; \
	fi

$(BENCH)/search.o $(BENCH)/search_trial.o: COMPILE += $(call get_compile_flags,libtcod)
tidy/tests/bench/search.c tidy/tests/bench/search_trial.c: LANGUAGE += $(call get_compile_flags,libtcod)

$(BENCH)/search: $(addprefix $(BENCH)/,search.o search_trial.o boost_peer.o) $(BUILD)/libbayou.a
	$(LINK) -ltcod -lstdc++

bench-search: $(BENCH)/search $(RELEASE_PEER)
	$^ $(BENCH_SEED) '$(MOVINGAI_DIRECTORY)' $(BENCH_ROWS)
