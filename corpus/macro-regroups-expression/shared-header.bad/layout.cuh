#pragma once

#define WIDTH 8
#define HEIGHT 4
#define PITCH WIDTH + 2 // expect: macro-regroups-expression

void fillRows(int *d_image);
