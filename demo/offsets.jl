using Base.Cartesian

@generated function offset_total(grid::Array{T,N}, step::NTuple{N,Int}) where {T,N}
    quote
        total = 0
        @nloops $N i grid d->(part_d = i_d * step[d]) begin
            total += sum(@ntuple $N part)
        end
        total
    end
end
