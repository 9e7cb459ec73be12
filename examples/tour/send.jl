function send(socket, text)
    bytes = Vector{UInt8}(text)
    unsafe_write(socket, pointer(bytes), length(bytes))
end
