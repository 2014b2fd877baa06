import { flat, inked, line, moved, oval, type Shape, sparkle, WHITE } from '@/components/art/shapes'
import type { Metal } from '@/content/badges'

interface Finish {
  rim: string
  shade: string
  face: string
  ribbon: string
  /** A finer metal has more points, so that colour isn't all that tells them apart. */
  points: number
  /** How far in the rim dips between two points. */
  dip: number
}

const FINISHES: Record<Metal | 'blank', Finish> = {
  blank: { rim: '#cfc8e4', shade: '#b3aad0', face: '#f1edfa', ribbon: '#cfc8e4', points: 24, dip: 51 },
  bronze: { rim: '#f0a060', shade: '#c46f30', face: '#ffeedb', ribbon: '#4fc463', points: 24, dip: 51 },
  silver: { rim: '#dbe6f7', shade: '#93a7cc', face: '#f7fbff', ribbon: '#3d9df5', points: 8, dip: 48 },
  gold: { rim: '#ffcb2e', shade: '#d98a00', face: '#fff6cf', ribbon: '#f0436f', points: 12, dip: 46 },
  crystal: { rim: '#8ff0f0', shade: '#9a62f5', face: '#f3ecff', ribbon: '#7a4be0', points: 16, dip: 45 },
}

function rosette({ points, dip }: Finish): string {
  const corners = Array.from({ length: points * 2 }, (_, corner) => {
    const angle = (corner * Math.PI) / points
    const reach = corner % 2 ? dip : dip > 50 ? 53 : 57
    return `${(60 + Math.sin(angle) * reach).toFixed(1)} ${(59 - Math.cos(angle) * reach).toFixed(1)}`
  })
  return `M${corners.join('L')}Z`
}

/** It fills a 120 × 140 box. */
export function drawMedal(metal: Metal | undefined): Shape[] {
  const finish = FINISHES[metal ?? 'blank']
  const tail = [
    inked('M32 90L16 130L34 126L44 138L60 98Z', finish.ribbon),
    line('M44 100L33 122', 4, WHITE, 0.6),
  ]
  const shapes = [
    ...tail,
    ...moved('matrix(-1 0 0 1 120 0)', tail),
    inked(rosette(finish), finish.rim),
    flat(oval(60, 60, 42), finish.shade),
    flat(oval(60, 59, 38), finish.face),
  ]
  if (!metal)
    return shapes.map((shape) =>
      shape.stroke && shape.fill !== 'none' ? { ...shape, stroke: '#8f84b5' } : shape,
    )
  return [
    ...shapes,
    line('M22 38A44 44 0 0 1 42 18', 4, WHITE, 0.85),
    { ...inked(sparkle(102, 18, 15) + sparkle(12, 92, 10), WHITE), 'stroke-width': 2 },
  ]
}
