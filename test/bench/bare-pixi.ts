/** Runs in a page that has Pixi's own bundle and nothing else. It leaves `pan`, which draws one frame. */
export async function barePixi({ viewport: { width, height, zoom, centre }, side, units, lights }) {
  const { autoDetectRenderer, Container, Geometry, Mesh, Shader, Sprite, Texture, Ticker } = window.PIXI;
  Ticker.system.autoStart = false;
  const renderer = await autoDetectRenderer({ width, height, preference: 'webgl' });
  Ticker.system.stop();
  document.body.style.cssText = 'margin: 0; overflow: hidden';
  document.body.append(renderer.canvas);

  const patchwork = (across, down) => {
    const canvas = Object.assign(document.createElement('canvas'), { width: across, height: down });
    const context = canvas.getContext('2d');
    for (let x = 0; x < across; x += 16) {
      context.fillStyle = `hsl(${x % 120} 30% 40%)`;
      context.fillRect(x, 0, 16, down);
    }
    return Texture.from(canvas);
  };
  const vertex = `
    in vec2 aPosition;
    out vec2 vCell;
    uniform mat3 uProjectionMatrix, uWorldTransformMatrix, uTransformMatrix;
    void main() {
      vCell = aPosition;
      gl_Position = vec4((uProjectionMatrix * uWorldTransformMatrix * uTransformMatrix * vec3(aPosition, 1.0)).xy, 0.0, 1.0);
    }`;
  const fragment = `
    precision highp float;
    in vec2 vCell;
    void main() {
      vec2 inside = fract(vCell) * ${zoom.toFixed(3)};
      gl_FragColor = vec4(0.12) * step(min(inside.x, inside.y), 1.0);
    }`;
  const geometry = new Geometry({
    attributes: { aPosition: [0, 0, side, 0, side, side, 0, side] },
    indexBuffer: [0, 1, 2, 0, 2, 3],
  });

  const root = new Container();
  const map = root.addChild(new Container({ scale: zoom, isRenderGroup: true }));
  map.position.set(width / 2 - centre.x * zoom, height / 2 - centre.y * zoom);
  const tint = lights.length > 0 ? '#5872BC' : '#FFFFFF';
  map.addChild(new Sprite({ texture: patchwork(2048, 2048), width: side, height: side, tint }));
  const glow = patchwork(128, 128);
  for (const light of lights) map.addChild(new Sprite({ texture: glow, anchor: 0.5, blendMode: 'add', ...light }));
  map.addChild(new Mesh({ geometry, shader: Shader.from({ gl: { vertex, fragment } }) }));
  const texture = patchwork(32, 64);
  for (const { x, y, heading, length } of units)
    map.addChild(new Sprite({ texture, anchor: 0.5, x, y, angle: heading, width: length / 2, height: length }));

  window.pan = (by) => {
    map.position.set(map.x - by.x, map.y - by.y);
    requestAnimationFrame(() => renderer.render(root));
    return window.nextFrame();
  };
}
