// What the editor's buttons do. Each that can change the result is a step of undo.
#pragma once

class AGraftworkActor;

namespace GraftworkControls
{
void Load(AGraftworkActor& Actor);
void LoadFolder(AGraftworkActor& Actor);
void UseThisOne(AGraftworkActor& Actor);
void Generate(AGraftworkActor& Actor);
void Play(AGraftworkActor& Actor);
void Pause(AGraftworkActor& Actor);
void Step(AGraftworkActor& Actor);
void Cancel(AGraftworkActor& Actor);
void Reset(AGraftworkActor& Actor);
void Bake(AGraftworkActor& Actor);
}
