# distutils: language = c++
from cpython.ref cimport PyObject, Py_XDECREF
from libc.stdlib cimport free, malloc
from libcpp.vector cimport vector

cdef extern from "Python.h":
    PyObject* PyNumber_Long(object) except NULL


def leaks(item):
    cdef int* cell = <int*>malloc(1001)
    cell[0] = item
    free(cell)


def leaks_mended(item):
    cdef int* cell = <int*>malloc(1002)
    try:
        cell[0] = item
    finally:
        free(cell)


cdef class Canvas:
    cdef void* pixels

    def __cinit__(self):
        self.pixels = malloc(1003)

    def __dealloc__(self):
        pass


def reads_freed():
    cdef char* cell = <char*>malloc(1004)
    cell[0] = 7
    free(cell)
    return cell[0]


def reads_freed_mended():
    cdef char* cell = <char*>malloc(1005)
    cell[0] = 7
    value = <int>cell[0]
    free(cell)
    return value


def crossed():
    cdef vector[int]* items = new vector[int]()
    free(items)


def frees_unset(size):
    cdef void* block
    try:
        if size < 0:
            raise ValueError()
        block = malloc(size)
    finally:
        free(block)


def fills(size_t size):
    cdef char* block = <char*>malloc(size)
    block[0] = 1
    free(block)


def start_of_empty():
    cdef vector[int] items
    return <size_t>&items[0]


def counts(number):
    return <object>PyNumber_Long(number)


def counts_mended(number):
    cdef PyObject* result = PyNumber_Long(number)
    value = <object>result
    Py_XDECREF(result)
    return value
