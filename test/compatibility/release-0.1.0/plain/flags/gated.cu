#if __has_include(<level.h>)
#include <level.h>
#endif

#if defined(WANTED) && LEVEL == WANTED && __CUDA_ARCH__ == 800
dim3 shape() { return (4, 2); }
#endif
