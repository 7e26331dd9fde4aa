package dev.terrarium.processor;

import javax.lang.model.type.TypeMirror;

/** A field of a record. */
record Field(String name, TypeMirror javaType, FieldType type) {}
