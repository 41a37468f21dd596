"""The hot loops, which mypyc compiles. They know tables of numbers, and nothing of the model.

`i64` is a machine integer when compiled and an ordinary one otherwise. No value may pass 63 bits,
so that both give the same answers.
"""
