package dev.terrarium.processor.model;

import javax.lang.model.type.TypeMirror;

/** A field of a record. */
public record Field(String name, TypeMirror javaType, FieldType type) {}
