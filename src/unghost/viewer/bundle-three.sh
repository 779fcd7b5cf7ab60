#!/bin/sh
# Rebuilds static/three.js: the parts of three.js that static/scene.js imports. Needs npm.
set -eu
THREE=0.188.0
NAMES="BufferGeometry, Color, DoubleSide, Group, InterleavedBuffer, InterleavedBufferAttribute, Line, LineBasicMaterial,
  LineLoop, Mesh, MeshBasicMaterial, PerspectiveCamera, Points, Scene, ShaderMaterial, Vector3, WebGLRenderer"
static=$(cd "$(dirname "$0")/static" && pwd)
work=$(mktemp -d)
trap 'rm -r "$work"' EXIT
cd "$work"
npm install --silent --prefix . "three@$THREE" esbuild@0.28.2
echo "export { $NAMES } from 'three'; export { OrbitControls } from 'three/addons/controls/OrbitControls.js';" |
  npx esbuild --bundle --minify --format=esm --legal-comments=none --outfile="$static/three.js" \
    --banner:js="/* three.js $THREE, built by bundle-three.sh. MIT licence: see three.LICENSE. */"
cp node_modules/three/LICENSE "$static/three.LICENSE"
