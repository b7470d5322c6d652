// The server refuses longer text; fields stop at these lengths so that nobody types in vain.
export const LONGEST_NAME = 80;
export const LONGEST_TARGET = 200;
