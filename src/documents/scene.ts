import { migrateCreation, migrateExport, migrateScene } from "../platform/migrations/sources.ts";

/** An old scene brings the data of its unlinked tokens with it, which must be migrated on the way in. */
export class SystemScene extends Scene {
  override importFromJSON(json: string): Promise<this> {
    return super.importFromJSON(migrateExport(json, migrateScene));
  }

  protected override async _preCreate(
    data: Scene.CreateData,
    options: Scene.Database.PreCreateOptions,
    user: User.Implementation,
  ): Promise<boolean> {
    migrateCreation(this, migrateScene);
    return (await super._preCreate(data, options, user)) !== false;
  }
}
