from libc.stdlib cimport free, malloc

def total(int count):
    cdef double* weights = <double*>malloc(count * sizeof(double))
    if count == 0:
        raise ValueError("no weights")
    free(weights)
