/** Who owns the references that CPython's C API returns and takes, as its documentation states. */

const anyOf = (...names: string[]) => new RegExp(`^(?:${names.join("|")})$`);

export const RETURNS_BORROWED = anyOf(
  "Py(?:List|Tuple|StructSequence)_(?:GetItem|GET_ITEM)",
  "PySequence_Fast_GET_ITEM",
  "PyDict_(?:GetItem(?:String|WithError)?|SetDefault)",
  "PyWeakref_(?:GetObject|GET_OBJECT)",
  "PyCell_GET",
  "PyErr_Occurred",
  "PyEval_Get(?:Builtins|Globals|Locals|Frame)",
  "PyFunction_Get(?:Code|Globals|Module|Defaults|Closure|Annotations)",
  "Py(?:Instance)?Method_(?:Function|Self|GET_FUNCTION|GET_SELF)",
  "PyImport_(?:AddModule(?:Object)?|GetModuleDict)",
  "PyModule_GetDict",
  "PySys_Get(?:Object|XOptions)",
  "PyState_FindModule",
  "PyThreadState_GetDict",
  "PyMemoryView_GET_BASE",
  "PyArray_(?:BASE|DESCR)",
);

export const RETURNS_NEW = anyOf(
  "Py_X?NewRef",
  "Py_(?:Va)?BuildValue",
  "Py(?:Long|Int|Float|Bool|Complex|Bytes|ByteArray|String|Unicode|MemoryView)_From\\w+",
  "Py(?:List|Tuple|Dict|Set|FrozenSet|Slice|Capsule|Cell|Method|Module|Unicode)_New",
  "PyObject_(?:Call\\w*|Vectorcall\\w*|GetAttr(?:String)?|GetItem|GetIter|Repr|Str|Bytes|ASCII|Unicode|Type|Dir|Format|RichCompare)",
  "PyNumber_(?!Check|AsSsize_t)\\w+",
  "PySequence_(?:GetItem|ITEM|GetSlice|Concat|Repeat|List|Tuple|Fast)",
  "Py(?:Mapping|Dict)_(?:Keys|Values|Items|Copy)",
  "PyMapping_GetItemString",
  "Py(?:List|Tuple)_(?:GetSlice|GetItemRef|AsTuple|Pack)",
  "PyUnicode_(?:Decode\\w*|Encode\\w*|As\\w+String|Concat|Join|Split|Substring|Replace|Format|InternFromString)",
  "PyIter_Next",
  "PyContext_(?:New|Copy|CopyCurrent)",
  "PyContextVar_(?:New|Set)",
  "Py(?:Date|DateTime|Time|Delta|TimeZone|File)_From\\w+",
  "PyCodec_(?:Encode|Decode|Encoder|Decoder)",
  "PyOS_FSPath",
  "PyType_Generic(?:Alloc|New)",
  "Py(?:SeqIter|CallIter|DictProxy|StructSequence)_New",
  "PyFrame_Get(?:Back|Code|Globals|Locals|Builtins)",
  "PySet_Pop",
  "PyCell_Get",
  "PyImport_(?:Import\\w*|AddModuleRef)",
  "PyErr_(?:NewException\\w*|GetRaisedException|GetHandledException)",
  "PyException_Get(?:Traceback|Cause|Context|Args)",
  "PyWeakref_New(?:Ref|Proxy)",
  "PyMemoryView_GetContiguous",
  "PyArray_(?:\\w*New\\w*|From\\w+|FROM\\w+|EMPTY|ZEROS|GETITEM|Scalar)",
);

/** These put new references where their arguments point. */
export const FILLS_WITH_NEW = anyOf(
  "PyWeakref_GetRef",
  "PyDict_(?:GetItem(?:String)?Ref|SetDefaultRef|Pop(?:String)?)",
  "PyObject_GetOptionalAttr(?:String)?",
  "PyMapping_GetOptionalItem(?:String)?",
  "PyContextVar_Get",
  "PyIter_NextItem",
  "PyErr_(?:Fetch|GetExcInfo)",
);

/** These take over a reference to what they store. */
export const STEALS = anyOf(
  "Py(?:List|Tuple|StructSequence)_(?:SetItem|SET_ITEM)",
  "PyModule_Add(?:Object)?",
  "PyErr_(?:Restore|SetExcInfo|SetRaisedException)",
  "PyException_Set(?:Cause|Context)",
  "PyCell_SET",
  "PyBytes_ConcatAndDel",
  "PyArray_(?:SetBaseObject|NewFromDescr|FromAny|FromArray|View|Empty|Zeros)",
);

export const STEALS_ITEM = /^Py(?:List|Tuple|StructSequence)_(?:SetItem|SET_ITEM)$/;

/** Other C code that makes objects follows CPython's names, and its convention. */
export const NAMED_AS_NEW = /^(?!_?Py)\w*_(?:New|From[A-Z])/;

export const INCREMENTS = /^Py_(?:X?INCREF|IncRef)$/;
export const DECREMENTS = /^Py_(?:X?DECREF|DecRef|CLEAR)$/;
