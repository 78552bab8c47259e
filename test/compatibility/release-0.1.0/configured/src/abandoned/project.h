#error "The include paths choose another header."
