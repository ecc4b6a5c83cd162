import { record } from "./camera.mjs";

/** Runs the loader lines as a scene, then plays each take on the sprite that they made. */
export async function play(plan) {
  const { preload, create } = new Function(`${plan.loader}; return { preload, create };`)();
  const scene = await new Promise((resolve) => {
    new Phaser.Game({
      type: Phaser.WEBGL,
      width: plan.cell,
      height: plan.cell,
      backgroundColor: plan.background,
      pixelArt: true,
      banner: false,
      audio: { noAudio: true },
      scene: {
        preload,
        create() {
          create.call(this);
          setTimeout(resolve, 0, this);
        },
      },
    });
  });
  const { game } = scene;
  game.loop.stop();
  const sprite = scene.children.first.setPosition(plan.cell / 2, plan.cell / 2);
  return record(plan, game.canvas, (take, fire) => {
    const enter = (animation, frame) => fire(frame.frame.customData);
    sprite.stop().removeAllListeners().on("animationstart", enter).on("animationupdate", enter);
    sprite.setFlipX(take.mirrored).play(take.name);
    return (ms) => {
      sprite.anims.update(0, ms);
      game.renderer.preRender();
      game.scene.render(game.renderer);
      game.renderer.postRender();
      return sprite.frame.customData;
    };
  });
}
