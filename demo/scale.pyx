cdef void halve(double* x) nogil:
    x[0] *= 0.5


def halve_all(double[::1] values):
    cdef Py_ssize_t i
    with nogil:
        for i in range(values.shape[0]):
            halve(&values[i])
