dim3 shape() { return (4, 2); }
