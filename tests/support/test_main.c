/* The entry point of every C test program: runs the tests that TEST() registered. */
#include <locale.h>
#include <stdlib.h>

#include "support/testing.h"

constexpr size_t MAX_TESTS = 128;

static struct CMUnitTest tests[MAX_TESTS];
static size_t test_count;

void testing_register_test(struct CMUnitTest test)
{
    if (test_count == MAX_TESTS)
        abort();
    const char *filter = getenv("TEST_FILTER");
    if (!filter || strstr(test.name, filter))
        tests[test_count++] = test;
}

int main()
{
    setlocale(LC_CTYPE, "C.UTF-8");
    return _cmocka_run_group_tests("tests", tests, test_count, nullptr, nullptr);
}
