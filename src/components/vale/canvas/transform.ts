export type Matrix = readonly [a: number, b: number, c: number, d: number, e: number, f: number]

const UNCHANGED: Matrix = [1, 0, 0, 1, 0, 0]
const DEGREE = Math.PI / 180

function rotation([degrees = 0, x = 0, y = 0]: number[]): Matrix {
  const [cos, sin] = [Math.cos(degrees * DEGREE), Math.sin(degrees * DEGREE)]
  return [cos, sin, -sin, cos, x - x * cos + y * sin, y - x * sin - y * cos]
}

const STEPS: Record<string, (numbers: number[]) => Matrix> = {
  translate: ([x = 0, y = 0]) => [1, 0, 0, 1, x, y],
  scale: ([x = 1, y = x]) => [x, 0, 0, y, 0, 0],
  rotate: rotation,
  skewX: ([degrees = 0]) => [1, 0, Math.tan(degrees * DEGREE), 1, 0, 0],
  skewY: ([degrees = 0]) => [1, Math.tan(degrees * DEGREE), 0, 1, 0, 0],
  matrix: ([a = 1, b = 0, c = 0, d = 1, e = 0, f = 0]) => [a, b, c, d, e, f],
}

const times = ([a, b, c, d, e, f]: Matrix, [g, h, i, j, k, l]: Matrix): Matrix => [
  a * g + c * h,
  b * g + d * h,
  a * i + c * j,
  b * i + d * j,
  a * k + c * l + e,
  b * k + d * l + f,
]

/** Reads an SVG `transform`. `DOMMatrix` reads only CSS's, which has units and no centre of rotation. */
export function matrixOf(transform: string): Matrix {
  return [...transform.matchAll(/(\w+)\s*\(([^)]*)\)/g)].reduce((matrix, [, name = '', list = '']) => {
    const numbers = list.match(/-?(?:\d+\.?\d*|\.\d+)(?:e[-+]?\d+)?/g)?.map(Number) ?? []
    return times(matrix, STEPS[name]?.(numbers) ?? UNCHANGED)
  }, UNCHANGED)
}
