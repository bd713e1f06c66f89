#include <gmock/gmock.h>

#include <cstdlib>

int main(int argc, char** argv) {
  setenv("RC_PARAMS", "seed=1 max_success=150", 0);  // Set it yourself to try other cases.
  testing::InitGoogleMock(&argc, argv);
  return RUN_ALL_TESTS();
}
