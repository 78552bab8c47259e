void wait() { cudaDeviceSynchronize(); }

dim3 shape() { return (8, 8); }
