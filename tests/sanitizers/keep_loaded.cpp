// Once Mesa is unloaded, what it keeps for good seems leaked, and no suppression can name it.
extern "C" int dlclose(void* /*library*/) {
  return 0;
}
