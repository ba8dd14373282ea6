/** Factors a positive definite matrix by Cholesky's method, and returns a solver. Only the lower triangle is read. */
export function solverOf(matrix: Float64Array): (wanted: ArrayLike<number>) => Float64Array {
  const size = Math.sqrt(matrix.length);
  const root = matrix.slice();
  for (let row = 0; row < size; row++) {
    for (let column = 0; column <= row; column++) {
      let rest = root[row * size + column];
      for (let index = 0; index < column; index++)
        rest -= root[row * size + index] * root[column * size + index];
      root[row * size + column] = column < row ? rest / root[column * (size + 1)] : Math.sqrt(rest);
    }
  }
  return (wanted) => {
    const solution = Float64Array.from(wanted);
    for (let row = 0; row < size; row++) {
      for (let column = 0; column < row; column++)
        solution[row] -= root[row * size + column] * solution[column];
      solution[row] /= root[row * (size + 1)];
    }
    for (let row = size - 1; row >= 0; row--) {
      for (let below = row + 1; below < size; below++)
        solution[row] -= root[below * size + row] * solution[below];
      solution[row] /= root[row * (size + 1)];
    }
    return solution;
  };
}
