// What the editor's buttons do, where that is more than one call on the actor.
#pragma once

class AGraftworkActor;

namespace GraftworkControls
{
void Load(AGraftworkActor& Actor);
void LoadFolder(AGraftworkActor& Actor);
void UseThisOne(AGraftworkActor& Actor);
void Step(AGraftworkActor& Actor);
}
