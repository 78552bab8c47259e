// nvcc takes a pragma that comes out of a macro, asm operands without a comma, and a kernel that is declared twice.
#define UNROLL #pragma unroll

__global__ void store(unsigned *out);

__global__ void store(unsigned *out) {
    UNROLL
    for (unsigned i = 0; i < 4; ++i) asm volatile("st.global.u32 [%1], %0;" ::"r"(i) "l"(out + i) : "memory");
}
