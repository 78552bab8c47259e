#define WANTED 2
