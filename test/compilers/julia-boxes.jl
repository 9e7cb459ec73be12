# Asks the lowering which variables it boxes in a function. One that cannot be lowered on its own gives `?`.

is_box(code) = Meta.isexpr(code, :call) && code.args[1] == GlobalRef(Core, :Box)

function collect_boxes!(names, info::Core.CodeInfo)
    for code in info.code
        if Meta.isexpr(code, :(=)) && code.args[1] isa Core.SlotNumber
            value = code.args[2] isa Core.SSAValue ? info.code[code.args[2].id] : code.args[2]
            is_box(value) && push!(names, info.slotnames[code.args[1].id])
        end
        collect_boxes!(names, code)
    end
end
collect_boxes!(names, code::Expr) = foreach(part -> collect_boxes!(names, part), code.args)
collect_boxes!(names, _) = nothing

"The modules whose macros a file may use: that of its standard library, or Base, and their submodules."
function modules_for(path)
    library = match(r"stdlib/v[\d.]+/(\w+)/", path)
    top = library === nothing ? Base : Base.require(Main, Symbol(library[1]))
    found = occursin("Compiler/", path) ? Module[Core.Compiler] : Module[top]
    for outer in found, name in names(outer; all = true)
        inner = isdefined(outer, name) && !Base.isdeprecated(outer, name) ? getglobal(outer, name) : nothing
        inner isa Module && parentmodule(inner) === outer && inner ∉ found && push!(found, inner)
    end
    found
end

function boxes_in(path, code)
    for home in modules_for(path)
        lowered = try
            Meta.lower(home, Meta.parse(code))
        catch
            continue
        end
        Meta.isexpr(lowered, :thunk) || continue
        names = Set{Symbol}()
        collect_boxes!(names, lowered)
        return join(names, " ")
    end
    "?"
end

report(functions) = foreach(((path, code),) -> println("boxed ", boxes_in(path, code)), functions)
