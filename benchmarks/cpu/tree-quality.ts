// How good a tree is: the boxes and triangles that a ray is tested against on its way to the nearest hit.
import { floatsOf, NONE, Random } from "@samebits/conformance";
import type { Mesh } from "@samebits/conformance/bench";
import { LEFT, NODE_WORDS, RIGHT } from "../meshes.ts";
import { surfaceAreaTree, trianglesInLeaf } from "../peers/three-mesh-bvh.ts";
import { cameraRays, RAY_FLOATS, type Scene, scatteredRays } from "../scenes.ts";

/** The most work that a built tree may take, as a multiple of the surface-area tree's. */
export const MOST_WORK = 1.3;

const AXES = [0, 1, 2];

type Vector = readonly number[];
type Ray = { origin: Vector; direction: Vector };

/** A tree in either library's layout, with the mesh whose triangles its leaves name. */
interface Walkable extends Mesh {
  readonly nodes: Uint32Array;
  /** Undefined for a leaf. */
  children(node: number): number[] | undefined;
  triangles(leaf: number): number[];
}

function builtTree(mesh: Mesh, nodes: Uint32Array): Walkable {
  const links = (node: number): number[] => [nodes[NODE_WORDS * node + LEFT], nodes[NODE_WORDS * node + RIGHT]];
  return {
    ...mesh,
    nodes,
    children: (node) => (links(node)[0] === NONE ? undefined : links(node)),
    triangles: (leaf) => links(leaf).slice(1),
  };
}

function peerTree(mesh: Mesh): Walkable {
  const { nodes, indices } = surfaceAreaTree(mesh);
  const link = (node: number): number => nodes[NODE_WORDS * node + LEFT];
  return {
    positions: mesh.positions,
    indices,
    nodes,
    children: (node) => (trianglesInLeaf(nodes, node) > 0 ? undefined : [node + 1, node + link(node)]),
    triangles: (leaf) => Array.from({ length: trianglesInLeaf(nodes, leaf) }, (_, i) => link(leaf) + i),
  };
}

const minus = (a: Vector, b: Vector): Vector => AXES.map((k) => a[k] - b[k]);
const dot = (a: Vector, b: Vector): number => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
const cross = (a: Vector, b: Vector): Vector =>
  AXES.map((k) => a[(k + 1) % 3] * b[(k + 2) % 3] - a[(k + 2) % 3] * b[(k + 1) % 3]);

function distanceToBox(floats: Float32Array, node: number, { origin, direction }: Ray): number {
  let [enters, leaves] = [0, Infinity];
  for (const k of AXES) {
    const planes = [k, k + 3].map((side) => (floats[NODE_WORDS * node + side] - origin[k]) / direction[k]);
    enters = Math.max(enters, Math.min(...planes));
    leaves = Math.min(leaves, Math.max(...planes));
  }
  return enters <= leaves ? enters : Infinity;
}

/** Möller and Trumbore (1997). */
function distanceToTriangle({ positions, indices }: Mesh, triangle: number, { origin, direction }: Ray): number {
  const [a, b, c] = AXES.map((corner) => AXES.map((k) => positions[3 * indices[3 * triangle + corner] + k]));
  const [first, second, offset] = [minus(b, a), minus(c, a), minus(origin, a)];
  const [p, q] = [cross(direction, second), cross(offset, first)];
  const [u, v, distance] = [dot(offset, p), dot(direction, q), dot(second, q)].map((x) => x / dot(first, p));
  return u >= 0 && v >= 0 && u + v <= 1 && distance >= 0 ? distance : Infinity;
}

/** Visits the nearer child first, and no box that lies behind a hit. */
function testsFor(tree: Walkable, ray: Ray): number {
  const floats = floatsOf(tree.nodes);
  let [tests, nearest] = [0, Infinity];
  const visit = (nodes: number[]): void => {
    tests += nodes.length;
    const boxes = nodes.map((node) => ({ node, distance: distanceToBox(floats, node, ray) }));
    for (const { node, distance } of boxes.sort((a, b) => a.distance - b.distance)) {
      if (distance >= nearest) return;
      const children = tree.children(node);
      if (children) visit(children);
      for (const triangle of children ? [] : tree.triangles(node)) {
        tests++;
        nearest = Math.min(nearest, distanceToTriangle(tree, triangle, ray));
      }
    }
  };
  visit([0]);
  return tests;
}

function testsPerRay(tree: Walkable, rays: Float32Array): number {
  let tests = 0;
  for (let at = 0; at < rays.length; at += RAY_FLOATS) {
    tests += testsFor(tree, { origin: [...rays.subarray(at, at + 3)], direction: [...rays.subarray(at + 4, at + 7)] });
  }
  return tests / (rays.length / RAY_FLOATS);
}

export interface Work {
  readonly rays: string;
  readonly ours: number;
  readonly peers: number;
}

/** Tests for each ray in the tree from `buildBvh`, and in the one from three-mesh-bvh's surface-area builder. */
export function compareWork(scene: Scene, built: Uint32Array, rayCount: number): Work[] {
  const trees = [builtTree(scene, built), peerTree(scene)];
  const kinds = { camera: cameraRays(scene, rayCount), scattered: scatteredRays(new Random(1), scene, rayCount) };
  return Object.entries(kinds).map(([name, rays]) => {
    const [ours, peers] = trees.map((tree) => testsPerRay(tree, rays));
    return { rays: name, ours, peers };
  });
}
