// The operand with the ampersand, or the string, is the data and not the symbol.
__device__ float *table;
__constant__ char label[8];

size_t install(float *d_table, float **previous) {
    void *address;
    size_t bytes;
    cudaMemcpyFromSymbol(previous, table, sizeof(*previous));
    cudaMemcpyToSymbol(table, &d_table, sizeof(d_table));
    cudaMemcpyToSymbol(label, "table", 6);
    cudaGetSymbolAddress(&address, label);
    cudaGetSymbolSize(&bytes, label);
    cudaMemset((char *)address + 6, 0, bytes - 6);
    return bytes;
}
