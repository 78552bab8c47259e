// The table has fewer slots than any sample of an unknown input.
__device__ int frames[2];

void setFrame(int pipe, int frame) { cudaMemcpyToSymbol(frames, &frame, sizeof(int), pipe * sizeof(int)); }
